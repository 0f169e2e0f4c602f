// The files that a model names, and what the user is told about it.
#pragma once

#include <functional>
#include <map>
#include <memory>
#include <set>

#include "glowroom/io/load_report.hpp"
#include "glowroom/io/picture.hpp"

namespace glowroom {

class ModelFiles {
 public:
  ModelFiles(fs::path model, LoadReport& report) : model_(std::move(model)), report_(report) {}

  /// Where the model says or, failing that, beside the model. Throws InputError.
  std::string read(const std::string& name);
  [[nodiscard]] bool has(const std::string& name) const { return isPresent(locate(name)); }
  [[nodiscard]] std::string modelStem() const { return model_.stem().string(); }

  /// Decodes each once. One that cannot be had is null, with a notice. `bytes` may throw InputError.
  std::shared_ptr<const Image> texture(const std::string& name, PictureUse use,
                                       const std::function<std::string()>& bytes);

  /// Says, once, that the model's `what` will not be drawn.
  void skip(const std::string& what);

 private:
  [[nodiscard]] fs::path locate(const std::string& name) const;

  fs::path model_;
  LoadReport& report_;
  std::map<std::pair<std::string, PictureUse>, std::shared_ptr<const Image>> textures_;
  std::size_t texturePixels_ = 0;
  std::set<std::string> skipped_;
};

}  // namespace glowroom
