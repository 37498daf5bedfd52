#pragma once

#include "map/map_frame.h"

namespace whatif::ui {

// Fades each tile that `lit` turns down, and each card that is left with none and is not lit itself.
template <class Lit>
void dimOthers(MapFrame& frame, const Lit& lit, const std::vector<bool>& litCards = {}) {
    for (std::size_t card = 0; card < frame.map.cards.size(); ++card) {
        const bool cardIsLit = !litCards.empty() && litCards[card];
        bool anyLit = cardIsLit;
        for (PodTile& tile : frame.map.tilesOf(frame.map.cards[card])) {
            tile.dim = tile.dim || !lit(tile, cardIsLit);
            anyLit = anyLit || (!tile.dim && tile.look != PodTile::Look::Awaited);
        }
        frame.cardNotes[card].dim = !anyLit;
    }
    for (PodTile& tile : frame.map.waiting) {
        tile.dim = tile.dim || !lit(tile, false);
    }
}

} // namespace whatif::ui
