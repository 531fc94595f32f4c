"""Why a puzzle goes as it does: what every shortest solution must do, and what makes one impossible."""
