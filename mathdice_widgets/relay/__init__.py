"""The carrier for pupils who join through a relay. The teacher's page talks to the broker."""
