-- Makes a class: the metatable and the methods of its objects. It starts with a copy of its parent's.
return function(name, parent)
  local class = { drunkard_classes = { [name] = true } }
  if parent then
    for ancestor in pairs(parent.drunkard_classes) do
      class.drunkard_classes[ancestor] = true
    end
    for key, method in pairs(parent) do
      class[key] = class[key] or method
    end
  end
  class.__index = class
  return class
end
