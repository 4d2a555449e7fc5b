project('scalelint', 'c',
  version: '0.1.0',
  license: 'MIT',
  meson_version: '>= 0.61',
  default_options: ['c_std=c11', 'warning_level=3', 'buildtype=release'])

compiler = meson.get_compiler('c')
add_project_arguments(
  '-D_GNU_SOURCE',
  '-D_DARWIN_C_SOURCE',
  '-DSCALELINT_VERSION="@0@"'.format(meson.project_version()),
  compiler.get_supported_arguments(
    '-Wconversion', '-Wformat=2', '-Wmissing-prototypes', '-Wshadow', '-Wstrict-prototypes', '-Wvla',
    # Tables and compound literals leave their optional fields out.
    '-Wno-missing-field-initializers'),
  language: 'c')

libraries = [
  dependency('yaml-0.1'),
  dependency('jansson'),
  dependency('libpcre2-8'),
  dependency('threads'),
  compiler.find_library('m', required: false),
  compiler.find_library('dl', required: false),
]

python = find_program('python3')
public_headers = include_directories('include')

subdir('lib')
subdir('rules')
subdir('cli')
subdir('test')
