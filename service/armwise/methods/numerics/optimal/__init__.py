"""G- and D-optimal designs, with a certificate of their efficiency."""
