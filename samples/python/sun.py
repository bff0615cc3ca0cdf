"""Prints where the sun stands, as CSV, with y up and north along -z. A weight is in hours.

Usage: sun.py LATITUDE MINUTES DAY..., for one row every MINUTES of each DAY of the year, from 1.
The earth's orbit is taken as a circle, which is right to about a degree.
"""

import math
import sys


def main(latitude, minutes, days):
    print("dx,dy,dz,weight")
    for day in days:
        tilt = math.radians(-23.44) * math.cos(2 * math.pi * (day + 10) / 365)
        for step in range(round(24 * 60 / minutes)):
            hour = math.radians((step + 0.5) * minutes / 4 - 180)
            pole, noon = math.sin(tilt), math.cos(tilt) * math.cos(hour)
            east = -math.cos(tilt) * math.sin(hour)
            up = math.sin(latitude) * pole + math.cos(latitude) * noon
            south = math.sin(latitude) * noon - math.cos(latitude) * pole
            if up > 0:
                print(f"{east:.6f},{up:.6f},{south:.6f},{minutes / 60}")


if __name__ == "__main__":
    if len(sys.argv) < 4:
        sys.exit(__doc__)
    main(math.radians(float(sys.argv[1])), float(sys.argv[2]), map(int, sys.argv[3:]))
