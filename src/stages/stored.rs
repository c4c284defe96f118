//! Options' values of any type, so that a recipe can keep one without knowing what it is.

use crate::error::{Error, Result};
use crate::sys::try_box;
use alloc::boxed::Box;
use core::any::Any;
use core::fmt::Debug;

trait AnyValue: Any + Debug + Send + Sync {
    fn boxed_copy(&self) -> Box<dyn AnyValue>;
}

impl<T: Any + Clone + Debug + Send + Sync> AnyValue for T {
    fn boxed_copy(&self) -> Box<dyn AnyValue> {
        Box::new(self.clone())
    }
}

/// A value that only the stage which declared its option can read.
#[derive(Debug)]
pub struct Stored(Box<dyn AnyValue>);

impl Stored {
    pub(crate) fn new<T: Any + Clone + Debug + Send + Sync>(value: T) -> Result<Self> {
        Ok(Self(try_box(value).ok_or(Error::OutOfMemory)?))
    }

    pub(crate) fn get<T: Any>(&self) -> Option<&T> {
        <dyn Any>::downcast_ref(&*self.0)
    }
}

impl Clone for Stored {
    fn clone(&self) -> Self {
        Self((*self.0).boxed_copy())
    }
}

/// Each equals only itself.
impl PartialEq for Stored {
    fn eq(&self, other: &Self) -> bool {
        core::ptr::eq(self, other)
    }
}
