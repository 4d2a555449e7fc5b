core_sources = []
subdir('base')
subdir('syntax')
subdir('model')
subdir('cloudformation')
subdir('terraform')
subdir('terraform/plan')
subdir('engine')
subdir('report')
subdir('lsp')

core_headers = [public_headers, include_directories('.')]
core_library = static_library('core', core_sources,
  include_directories: core_headers,
  dependencies: libraries,
  gnu_symbol_visibility: 'hidden')
core_alone = declare_dependency(link_with: core_library, include_directories: core_headers, dependencies: libraries)
