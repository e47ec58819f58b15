go_sources = files(
  'coach/sw-go-clash.c',
  'coach/sw-go-coach.c',
  'coach/sw-go-facts.c',
  'coach/sw-go-glossary.c',
  'coach/sw-go-help.c',
  'coach/sw-go-mistake.c',
  'coach/sw-go-puzzles.c',
  'coach/sw-go-reason-ataris.c',
  'coach/sw-go-reason-captures.c',
  'coach/sw-go-reason-gaps.c',
  'coach/sw-go-reason-goal.c',
  'coach/sw-go-reason-ko.c',
  'coach/sw-go-reason-life.c',
  'coach/sw-go-reason-worth.c',
  'coach/sw-go-reasons.c',
  'coach/sw-go-topics.c',
  'engine/sw-go-appraisal.c',
  'engine/sw-go-cache.c',
  'engine/sw-go-convolution.c',
  'engine/sw-go-ending.c',
  'engine/sw-go-engine.c',
  'engine/sw-go-features.c',
  'engine/sw-go-imitation.c',
  'engine/sw-go-ladder.c',
  'engine/sw-go-mopping-up.c',
  'engine/sw-go-network.c',
  'engine/sw-go-pace.c',
  'engine/sw-go-playout.c',
  'engine/sw-go-report.c',
  'engine/sw-go-search.c',
  'engine/sw-go-shapes.c',
  'engine/sw-go-tree.c',
  'engine/sw-go-weights.c',
  'reading/sw-go-choice.c',
  'reading/sw-go-contest.c',
  'reading/sw-go-expansion.c',
  'reading/sw-go-fate.c',
  'reading/sw-go-goal.c',
  'reading/sw-go-graph.c',
  'reading/sw-go-group.c',
  'reading/sw-go-hunch.c',
  'reading/sw-go-problem.c',
  'reading/sw-go-prover.c',
  'reading/sw-go-reading.c',
  'reading/sw-go-settling.c',
  'reading/sw-go-sight.c',
  'reading/sw-go-tries.c',
  'reading/sw-go-two-eyes.c',
  'reading/sw-go-zone.c',
  'rules/sw-go-bent-four.c',
  'rules/sw-go-board.c',
  'rules/sw-go-count.c',
  'rules/sw-go-history.c',
  'rules/sw-go-rules.c',
  'rules/sw-go-terms.c',
  'sw-go-variant.c',
)
go_includes = include_directories('coach', 'engine', 'reading', 'rules')

# Fused multiplications would make the network's last digits, and so a seed's game, depend on the processor.
go_args = ['-ffp-contract=off']
go_kernels = []
foreach name, flags : vector_builds
  go_kernels += static_library(
    'go-' + name,
    'engine/sw-go-convolution.c',
    include_directories: go_includes,
    c_args: flags + go_args + (name == 'avx512' ? ['-mavx512vnni'] : []),
    dependencies: search_dep,
  )
endforeach

go_lib = static_library(
  'go',
  go_sources,
  c_args: go_args,
  c_pch: gio_pch,
  include_directories: go_includes,
  link_whole: go_kernels,
  dependencies: [core_dep, math_dep, search_dep, weights_dep],
)
game_deps += declare_dependency(link_with: go_lib)

# For Go's own tests and benchmarks.
go_dep = declare_dependency(link_with: go_lib, include_directories: go_includes, dependencies: [core_dep, math_dep])
