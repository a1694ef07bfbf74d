(function_definition name: (identifier) @function)
