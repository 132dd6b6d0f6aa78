//! Why a puzzle is broken, and the repairs.
