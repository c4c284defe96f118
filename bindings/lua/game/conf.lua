function love.conf(settings)
  settings.identity = "drunkard-sample"
  settings.window.title = "drunkard"
  settings.window.width = 960
  settings.window.height = 600
  settings.window.resizable = true
  settings.modules.audio = false
end
