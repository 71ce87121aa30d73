"""The studio: a page for hearing accents and writing grammars. It only calls the public library and shows the results.

    page (static/) -> guard -> routes -> workers -> worker process: listening, writing -> templates/

The page keeps all state and sends it with each request, so a worker can be killed at any time and nothing is lost.
"""
