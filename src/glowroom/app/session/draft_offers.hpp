// Offers the user the drafts that earlier runs have left, one at a time.
#pragma once

#include <set>

#include "glowroom/ui/panel_frame.hpp"

namespace glowroom {

class DraftOffers {
 public:
  /// Looks at the state folder again.
  void refresh();
  /// Until the next start.
  void postpone(const fs::path& draft) { postponed_.insert(draft); }
  [[nodiscard]] const std::optional<DraftOffer>& current() const { return offer_; }

 private:
  std::optional<DraftOffer> offer_;
  std::set<fs::path> postponed_;
};

}  // namespace glowroom
