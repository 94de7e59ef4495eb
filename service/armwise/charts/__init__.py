"""Drawing charts, and the frame of a printable report. Matplotlib is loaded only to draw."""
