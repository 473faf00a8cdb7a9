//! Finding inputs, the ordered parallel pipeline, and safe writing.

pub mod atomic_file;
pub mod encoded;
pub mod entry;
pub mod input;
pub mod overwrite;
pub mod pipeline;
pub mod shipment;
pub mod sink;
