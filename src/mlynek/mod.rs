//! Młynek, or Nine Men's Morris.
