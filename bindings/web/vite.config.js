export default {
  // The files then work from any folder of any server.
  base: "./",
  // So that the worker, like the page, loads only the game that is being played.
  worker: { format: "es" },
  // Each game is one large script, which holds its WebAssembly.
  build: { chunkSizeWarningLimit: 600 },
};
