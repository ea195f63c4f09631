"""Runs beside the firmware, and names each module as it is read."""


def attach():
    from starkeeper import archive

    read = archive._Archive.open

    def watched(self, path, mode):
        print("LOAD", path)
        return read(self, path, mode)

    archive._Archive.open = watched
