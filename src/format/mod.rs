//! The RON file, and other programs' formats.
