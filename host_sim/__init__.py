"""All that runs on the desktop: virtual hardware, scripts, installer and command line."""
