"""The tabs of the design panel: items, rules, camps, plans and words."""
