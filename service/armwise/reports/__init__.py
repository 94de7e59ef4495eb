"""Charts and printable reports. Matplotlib is slow to import, so it is loaded only to draw."""
