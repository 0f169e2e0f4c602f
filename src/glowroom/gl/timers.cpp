#include "glowroom/gl/timers.hpp"

namespace glowroom::gl {
namespace {

GLuint64 read(const Object& query, GLenum what) {
  GLuint64 value = 0;
  glGetQueryObjectui64v(query.id(), what, &value);
  return value;
}

}  // namespace

void Timers::setEnabled(bool enabled) {
  enabled_ = enabled;
  GLint bits = 0;
  glGetQueryiv(GL_TIMESTAMP, GL_QUERY_COUNTER_BITS, &bits);
  counterMask_ = bits >= 64 ? ~GLuint64{0} : (GLuint64{1} << bits) - 1;
}

void Timers::startPass(std::string_view name) {
  if (!enabled_) return;
  if (spare_.empty()) {
    GLuint id = 0;
    glCreateQueries(GL_TIMESTAMP, 1, &id);
    spare_.emplace_back(GL_QUERY, id, "timer");
  }
  glQueryCounter(spare_.back().id(), GL_TIMESTAMP);
  current_.push_back({name, std::move(spare_.back())});
  spare_.pop_back();
}

void Timers::endFrame() {
  if (current_.empty()) return;
  startPass("end");
  inFlight_.push_back(std::exchange(current_, {}));
  latest();
}

const std::vector<PassTime>& Timers::latest() {
  while (!inFlight_.empty() && read(inFlight_.front().back().query, GL_QUERY_RESULT_AVAILABLE) != 0) {
    std::vector<Timestamp>& stamps = inFlight_.front();
    latest_.clear();
    for (std::size_t i = 0; i + 1 < stamps.size(); ++i) {
      auto pass = std::ranges::find(latest_, stamps[i].name, &PassTime::name);
      if (pass == latest_.end()) pass = latest_.insert(pass, {stamps[i].name});
      const GLuint64 difference = read(stamps[i + 1].query, GL_QUERY_RESULT) - read(stamps[i].query, GL_QUERY_RESULT);
      pass->milliseconds += static_cast<double>(difference & counterMask_) * 1e-6;
    }
    for (Timestamp& stamp : stamps) spare_.push_back(std::move(stamp.query));
    inFlight_.pop_front();
  }
  return latest_;
}

}  // namespace glowroom::gl
