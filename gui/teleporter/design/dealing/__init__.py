"""Dealing a cast again, and generating one."""
