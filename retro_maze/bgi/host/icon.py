"""The icon: a maze, the yellow block and the flag. A digit is a colour of the default palette."""

ICON = (
    "ffffffffffffffff",
    "f1111f111111111f",
    "f1ee1f111111111f",
    "f1ee1f111111111f",
    "f1aa1f111111111f",
    "f1aa1f1111f1111f",
    "f1aa111111f1111f",
    "f1aaaaaaa1f1111f",
    "f1aaaaaaa1f1111f",
    "f111111aa1f1111f",
    "ffffff1aa1ffffff",
    "f111111aa11ff44f",
    "f111111aaaaff44f",
    "f111111aaaa44fff",
    "f111111111144fff",
    "ffffffffffffffff",
)
