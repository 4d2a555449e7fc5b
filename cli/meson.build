cli_sources = files(
  'arguments.c',
  'check.c',
  'command.c',
  'delivery.c',
  'fixes.c',
  'help.c',
  'lsp.c',
  'main.c',
  'options.c',
  'progress.c',
  'rules.c',
  'settings.c',
  'show.c',
  'streams.c',
)

scalelint = executable('scalelint', cli_sources, dependencies: [core, builtin_rules], install: true)
