//! Reading a puzzle from a picture.
