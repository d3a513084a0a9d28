//! Smoothed-particle hydrodynamics in two and three dimensions.
