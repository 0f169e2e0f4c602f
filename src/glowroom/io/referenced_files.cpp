#include "glowroom/io/referenced_files.hpp"

#include "glowroom/core/error.hpp"
#include "glowroom/core/paths.hpp"
#include "glowroom/io/model.hpp"
#include "glowroom/io/picture.hpp"

namespace glowroom {
namespace {

std::optional<FileUse> fileNamedIn(const Edit& edit) {
  const Param* param = findPathParam(edit.key);
  if (param == nullptr) return std::nullopt;
  const Value value = edit.checkedFor(*param);
  if (!param->namesFile(value)) return std::nullopt;
  const FileKind kind = param == findParam(kModelParams, edit.key)     ? FileKind::Model
                        : param == findParam(kOutsideParams, edit.key) ? FileKind::Photo
                                                                       : FileKind::Data;
  return FileUse{kind, std::get<std::string>(value)};
}

Resources::Content load(const FileUse& use, LoadReport& report) {
  if (use.kind == FileKind::Model) return std::make_shared<const Model>(loadModel(use.path, report));
  const PictureUse as = use.kind == FileKind::Photo ? PictureUse::Photo : PictureUse::Data;
  return std::make_shared<const Image>(loadPicture(use.path, as, &report.notices));
}

}  // namespace

void loadFilesNamedIn(const Patch& patch, Resources& resources, LoadReport& report, IfUnreadable ifUnreadable) {
  for (const Edit& edit : patch) {
    const auto use = fileNamedIn(edit);
    if (!use || resources.loaded(*use)) continue;
    // Many nodes or events may name one missing file, and one try will do.
    if (resources.files.contains(*use) && std::ranges::count(report.inputs, fs::path(use->path)) > 0) continue;
    report.inputs.emplace_back(use->path);
    try {
      Resources::Content content = at(edit.origin, [&] { return load(*use, report); });
      resources.files[*use] = std::move(content);
    } catch (const InputError& error) {
      if (ifUnreadable == IfUnreadable::Refuse && !resources.files.contains(*use)) throw;
      resources.files[*use] = Resources::Missing{};
      report.notices.push_back(fmt::format("{}; going on without it", error.what()));
    }
  }
}

void findMovedFiles(Patch& patch, LoadReport& report) {
  for (Edit& edit : patch) {
    const auto use = fileNamedIn(edit);
    if (!use || edit.file.empty() || isPresent(use->path)) continue;
    const auto found = findMovedFile(use->path, realFolderOf(edit.file));
    if (!found) continue;
    report.notices.push_back(
        fmt::format("{}: {} is not there, so {} is used", edit.origin, use->path, found->string()));
    edit.value = found->string();
  }
}

bool needsLoading(const Patch& patch, const Resources& resources) {
  return std::ranges::any_of(patch, [&](const Edit& edit) {
    const auto use = fileNamedIn(edit);
    return use && !resources.loaded(*use);
  });
}

Resources resourcesInUse(const Setup& setup) {
  Resources used;
  const auto keep = [&](const Patch& patch) {
    for (const Edit& edit : patch) {
      const auto use = fileNamedIn(edit);
      if (use && setup.resources.files.contains(*use)) used.files.insert(*setup.resources.files.find(*use));
    }
  };
  keep(setup.scene.changesFrom({}));
  for (const Event& event : setup.events) keep(event.patch);
  return used;
}

}  // namespace glowroom
