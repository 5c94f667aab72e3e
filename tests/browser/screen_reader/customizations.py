# Orca runs this as it starts. It turns off braille, and the reading of a page once it has loaded,
# which would move the caret while the first keys arrive.
from orca import debug
from orca.event_manager import EventManager

# The log is otherwise written long after the words are said.
debug.debugFile.reconfigure(line_buffering=True)

try:
    from orca import gsettings_registry
except ImportError:
    # Before Orca 50, settings are the variables of a module.
    from orca import settings

    settings.enableBraille = False
    settings.sayAllOnLoad = False
else:
    registry = gsettings_registry.get_registry()
    registry.set_runtime_value("braille", "enabled", False)
    registry.set_runtime_value("document", "say-all-on-load", False)


def one_at_a_time(dequeue):
    """Keeps Orca 43 from handling an event in the middle of an earlier one.

    Whenever it asks the browser something, new events are delivered, and for each change of
    children it handles the head of its queue there and then. So "loaded" can overtake "loading",
    after which Orca takes the page to be loading for good, and never says "Browse mode".
    """
    busy = False

    def dequeue_unless_busy(manager):
        nonlocal busy
        if busy:
            # The call that is under way comes back for whatever is left in the queue.
            return True
        busy = True
        try:
            return dequeue(manager)
        finally:
            busy = False

    return dequeue_unless_busy


if hasattr(EventManager, "_dequeue"):
    EventManager._dequeue = one_at_a_time(EventManager._dequeue)
