# Starkeeper starts here. The installer knows this file by this line.
from starkeeper.app import run

run()
