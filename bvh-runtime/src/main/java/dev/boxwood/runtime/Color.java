package dev.boxwood.runtime;

/** A colour in linear red, green and blue. */
public record Color(float red, float green, float blue) {}
