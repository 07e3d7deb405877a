"""The pupils' page of a static site, which reaches its room through a relay."""
