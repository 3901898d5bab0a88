"""The pixel algorithms, fitted to recordings of the real BGI. All coordinates are the screen's.

Read them in this order: page, lines, polygons, ellipses, curves, flood, images, text. Each file
opens with its idea, and says where Borland did something odd.
"""
