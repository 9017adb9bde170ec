//! Loads the Vulkan drivers' libraries on another thread, while the game reads its assets and opens its window. On a
//! desktop, that is about half of the time that it takes to start the GPU.

use crate::engine::profile::trace;
use std::thread::{self, JoinHandle};
use wgpu::Backends;

/// The libraries stay in memory until this is dropped.
pub struct LoadedDrivers(Option<JoinHandle<wgpu::Instance>>);

impl LoadedDrivers {
    pub fn begin() -> Self {
        let is_wanted = cfg!(not(target_vendor = "apple"))
            && Backends::from_env().is_none_or(|backends| backends.contains(Backends::VULKAN))
            && thread::available_parallelism().is_ok_and(|cores| cores.get() > 1);
        let load = || {
            let _span = trace::span("load drivers");
            let plain = wgpu::InstanceDescriptor::new_without_display_handle();
            let flags = wgpu::InstanceFlags::empty();
            wgpu::Instance::new(wgpu::InstanceDescriptor { backends: Backends::VULKAN, flags, ..plain })
        };
        Self(is_wanted.then(|| thread::Builder::new().name("loading".into()).spawn(load).ok()).flatten())
    }
}

impl Drop for LoadedDrivers {
    /// A program that ends while a driver is starting may crash, so this waits for it.
    fn drop(&mut self) {
        drop(self.0.take().map(JoinHandle::join));
    }
}
