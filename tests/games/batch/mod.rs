//! Many games at once. The library's unit tests compare each CPU path with a plain twin.

mod envs;
mod example;
mod playouts;
