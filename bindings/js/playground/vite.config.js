export default {
  // So that the site works in any folder of any host.
  base: "./",
  worker: { format: "es" },
  build: { license: { fileName: "licences.md" }, chunkSizeWarningLimit: 1000 },
};
