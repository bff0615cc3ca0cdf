package dev.boxwood.samples;

import dev.boxwood.runtime.Bounds;
import dev.boxwood.runtime.Bvh;
import dev.boxwood.runtime.Hit;
import dev.boxwood.runtime.Query;
import dev.boxwood.runtime.Ray;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import javax.imageio.ImageIO;

/** Draws a mesh from the front, with a sun and its shadows. */
public final class MinimalTracer {
  private static final int SIZE = 512;

  // Toward the sun, with unit length.
  private static final double SUN_X = 0.48;
  private static final double SUN_Y = 0.6;
  private static final double SUN_Z = 0.64;

  private MinimalTracer() {}

  public static void main(String[] args) throws IOException {
    if (args.length != 2) {
      System.err.println("usage: MinimalTracer MESH.bvhpb IMAGE.png");
      System.exit(2);
    }
    BufferedImage image = new BufferedImage(SIZE, SIZE, BufferedImage.TYPE_INT_RGB);
    try (Bvh bvh = Bvh.open(Path.of(args[0]))) {
      Bounds box = bvh.bounds();
      double eyeX = (box.minX() + box.maxX()) / 2;
      double eyeY = (box.minY() + box.maxY()) / 2;
      double eyeZ = box.maxZ() + box.diagonal();
      Query query = bvh.newQuery();
      Ray ray = new Ray();
      Hit hit = new Hit();
      for (int y = 0; y < SIZE; y++) {
        for (int x = 0; x < SIZE; x++) {
          ray.set(eyeX, eyeY, eyeZ, x + 0.5 - SIZE / 2.0, SIZE / 2.0 - y - 0.5, -1.2 * SIZE);
          if (query.closestHit(ray, hit)) {
            int grey = (int) (255 * Math.pow(brightness(query, hit, ray), 1 / 2.2));
            image.setRGB(x, y, grey * 0x010101);
          }
        }
      }
    }
    ImageIO.write(image, "png", Path.of(args[1]).toFile());
  }

  private static double brightness(Query query, Hit hit, Ray ray) {
    double cosine =
        hit.facingNormalX() * SUN_X + hit.facingNormalY() * SUN_Y + hit.facingNormalZ() * SUN_Z;
    boolean lit = cosine > 0 && !query.anyHit(hit.spawn(SUN_X, SUN_Y, SUN_Z, ray));
    return 0.05 + (lit ? 0.9 * cosine : 0);
  }
}
