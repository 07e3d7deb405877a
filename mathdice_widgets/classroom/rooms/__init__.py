"""Rooms, where a class plays on its own devices. A *guest* is the child or pair at one device."""
