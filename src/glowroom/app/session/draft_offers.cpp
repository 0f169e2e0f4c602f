#include "glowroom/app/session/draft_offers.hpp"

#include "glowroom/app/session/drafts.hpp"

namespace glowroom {

void DraftOffers::refresh() {
  std::vector<fs::path> drafts = leftDrafts();
  std::erase_if(drafts, [&](const fs::path& draft) { return postponed_.contains(draft); });
  if (drafts.empty()) return offer_.reset();
  // One that is showing stays, so that the buttons never change their meaning under the cursor.
  if (!offer_ || std::ranges::count(drafts, fs::path(offer_->file)) == 0)
    offer_ = {drafts[0].string(), describeDraft(drafts[0])};
  offer_->others = drafts.size() - 1;
}

}  // namespace glowroom
