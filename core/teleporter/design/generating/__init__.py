"""Makes puzzles: chooses a goal, then searches outward from it for a start that fits the request."""

from core.teleporter.design.generating.casts import EXTRAS, Sizes
from core.teleporter.design.generating.deals import Offer, generate, search_deals, shortfall
from core.teleporter.design.generating.request import Request, fresh_seed
from core.teleporter.design.generating.shortlist import Deal

__all__ = ["EXTRAS", "Deal", "Offer", "Request", "Sizes", "fresh_seed", "generate", "search_deals", "shortfall"]
