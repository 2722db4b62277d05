// The loop of benches/encode.rs over OpenSpiel's C++ API, so that no time goes to Python.

#include <algorithm>
#include <chrono>
#include <cstdint>
#include <random>
#include <vector>

#include "open_spiel/spiel.h"

extern "C" double nanoseconds_a_step(const char* name, double seconds) {
  const auto game = open_spiel::LoadGame(name);
  std::vector<float> planes(game->ObservationTensorSize());
  std::vector<std::uint8_t> mask(game->NumDistinctActions());
  std::minstd_rand rng(960);
  const auto started = std::chrono::steady_clock::now();
  std::chrono::duration<double> elapsed{};
  std::int64_t steps = 0;
  while (elapsed.count() < seconds) {
    for (const auto state = game->NewInitialState(); !state->IsTerminal(); ++steps) {
      state->ObservationTensor(state->CurrentPlayer(), absl::MakeSpan(planes));
      // Quicker than LegalActionsMask, which would allocate and list the actions again.
      const auto actions = state->LegalActions();
      std::fill(mask.begin(), mask.end(), 0);
      for (const auto action : actions) mask[action] = 1;
      asm volatile("" : : "r"(mask.data()) : "memory");
      state->ApplyAction(actions[rng() % actions.size()]);
    }
    elapsed = std::chrono::steady_clock::now() - started;
  }
  return elapsed.count() * 1e9 / static_cast<double>(steps);
}
