data_directory = get_option('datadir')

install_man(configure_file(input: 'scalelint.1.in', output: 'scalelint.1',
  configuration: {'VERSION': meson.project_version()}))
install_data('completions/scalelint.bash', rename: 'scalelint',
  install_dir: data_directory / 'bash-completion/completions')
install_data('completions/scalelint.zsh', rename: '_scalelint', install_dir: data_directory / 'zsh/site-functions')
install_data('completions/scalelint.fish', install_dir: data_directory / 'fish/vendor_completions.d')
