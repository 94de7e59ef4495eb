"""Tables, transactions and the key file. Nothing here decides who may do what."""
