"""One module for each command, shared by Python users and the command line: `from agri_mm.apis.train import train`."""
