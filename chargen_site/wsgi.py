import gc
import os

from django.core.wsgi import get_wsgi_application

from chargen_site import data_dir

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "chargen_site.settings")
data_dir.create()
application = get_wsgi_application()

# A party's sheets are many small objects with no cycles. Sweeping them every 700 is wasted time.
gc.set_threshold(20_000)
gc.freeze()
