"""Runs beside the firmware, and reports the live heap at each frame."""

import gc


def attach():
    from starkeeper.runtime.presenter import Presenter

    show = Presenter.show

    def watched(*arguments):
        gc.collect()
        print("IN USE", gc.mem_alloc())
        return show(*arguments)

    Presenter.show = watched
