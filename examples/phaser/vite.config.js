// Only because this example links to the package in this repository. A game that installs it needs no configuration.
export default { server: { fs: { allow: [".", "../../bindings/js/dist"] } } };
