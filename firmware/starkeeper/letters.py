"""Europe's Latin letters and a few signs. ui/accents.py draws those beyond ASCII."""

from starkeeper import const

# Each follows the plain one under which it is typed. The small ones mirror the capitals.
LETTERS = (
    "AÁÀÂÄÃÅÆĄĂĀǍǞǺǼBḂCÇČĆĊĈDĎĐÐḊḐEÉÈÊËĚĘĖĒƏĔẼẸFḞGĞĢĠĜǦǤHĦĤȞḤIÍÌÎÏIİĪĮĨĬǏĲJĴKĶǨKLŁĽĹĻĿḶ"
    "MḾṀNÑŃŇŅŊṄNOÓÒÔÖÕØŐŒŌŎǑǪȮȰȬǾỌPṔṖQRŘŔŖSẞŠŚŞȘŜṠṢSTȚŤŢŦÞṪUÚÙÛÜŮŰŪŲŬŨǓVWŴẂẀẄXYÝŸŶỲȲZŽŻŹƷǮẒ"
    "aáàâäãåæąăāǎǟǻǽbḃcçčćċĉdďđðḋḑeéèêëěęėēəĕẽẹfḟgğģġĝǧǥhħĥȟḥiíìîïıiīįĩĭǐĳjĵkķǩĸlłľĺļŀḷ"
    "mḿṁnñńňņŋṅŉoóòôöõøőœōŏǒǫȯȱȭǿọpṕṗqrřŕŗsßšśşșŝṡṣſtțťţŧþṫuúùûüůűūųŭũǔvwŵẃẁẅxyýÿŷỳȳzžżźʒǯẓ"
    ".¿¡·ºª°«»ʹ"
)
_HALF = const(168)


def in_case(letter: str, upper: bool) -> str:
    """MicroPython knows the case of ASCII only."""
    at = LETTERS.find(letter)
    if not 0 <= at < 2 * _HALF:
        return letter
    at = at % _HALF + (0 if upper else _HALF)
    return LETTERS[at : at + 1]
