"""Making puzzles: choose a goal, then search outward from it for a start that is as asked."""

from core.teleporter.design.generating.offers import Deal, Offer, generate, search_deals, shortfall
from core.teleporter.design.generating.request import EXTRAS, Request, Sizes, fresh_seed

__all__ = ["EXTRAS", "Deal", "Offer", "Request", "Sizes", "fresh_seed", "generate", "search_deals", "shortfall"]
