// Reading a picture file for the program, with the browser's own decoders.

// Its width, and red, green and blue for each pixel; or null if it is no picture.
export async function decoded(bytes) {
  const bitmap = await createImageBitmap(new Blob([bytes]), { colorSpaceConversion: "none" }).catch(() => null);
  if (!bitmap) return null;
  const context = new OffscreenCanvas(bitmap.width, bitmap.height).getContext("2d");
  context.drawImage(bitmap, 0, 0);
  const { data } = context.getImageData(0, 0, bitmap.width, bitmap.height);
  return [bitmap.width, new Uint8Array(data.filter((_, at) => at % 4 < 3))];
}
